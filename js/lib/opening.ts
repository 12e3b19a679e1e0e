import { call, text } from "./error.js";
import { Game, type Place, pointOf } from "./game.js";
import * as native from "./native.js";
import type { Color, Language, OpeningRule, Player, Point, Rule } from "./types.js";

export const OPENING_RULES: readonly OpeningRule[] = JSON.parse(native.opening_rules());

/** A game's first moves, under an opening rule. An action that is refused throws, and changes nothing. */
export class Opening {
  /** @internal */
  inner: native.Opening;

  /** Without `rule`, it is the one that the opening rule was made for. */
  constructor(
    opening: OpeningRule,
    { size = 15, rule, language = "en" }: { size?: number; rule?: Rule; language?: Language } = {},
  ) {
    this.inner = call(
      () => new native.Opening(text(opening), size, rule && text(rule), text(language)),
    );
  }

  /** The opening of a game that has an opening rule, to go on with or to take back. */
  static fromGame(game: Game, { language = "en" }: { language?: Language } = {}): Opening {
    const inner = call(() => native.Opening.of_game(game.inner, text(language)));
    return Object.assign(Object.create(Opening.prototype), { inner });
  }

  /** The opening that `save` wrote, or that of a saved game. */
  static load(saved: string | object, options: { language?: Language } = {}): Opening {
    return Opening.fromGame(Game.load(saved), options);
  }

  /** The same JSON as its game's. */
  save(): string {
    return this.toGame().save();
  }

  toJSON(): object {
    return this.toGame().toJSON();
  }

  /** Takes back the last thing that was done, and says whether there was one. */
  undo(): boolean {
    return this.inner.undo();
  }

  /** The points that may be placed, offered or picked now, in reading order. */
  allowed(): Point[] {
    return JSON.parse(this.inner.allowed());
  }

  /** A new `Game`, which remembers this opening. It takes moves once the opening is over. */
  toGame(): Game {
    return Game.around(() => this.inner.game());
  }

  /** Who acts next; `null` once the opening is over. */
  get player(): Player | null {
    return JSON.parse(this.inner.standing()).player;
  }

  /** The methods that this player may call. */
  get actions(): ("place" | "choose" | "name" | "offer" | "pick")[] {
    return JSON.parse(this.inner.standing()).actions;
  }

  /** A sentence that says who is to do what. */
  get prompt(): string {
    return JSON.parse(this.inner.standing()).prompt;
  }

  /** The fifth moves on offer, until one is picked. */
  get offers(): Point[] {
    return JSON.parse(this.inner.standing()).offers;
  }

  /** The largest number that may be named, while that is due. */
  get largestNumber(): number | null {
    return JSON.parse(this.inner.standing()).largestNumber;
  }

  /** Who has each colour, as things stand. */
  get holders(): Record<Color, Player> {
    return JSON.parse(this.inner.standing()).holders;
  }

  /** Places the game's next stone, which need not be of the player's own colour. */
  place(...place: Place): void {
    call(() => this.inner.place(...pointOf(place, this.inner.size())));
  }

  /** Takes this colour, and leaves the other player the other. */
  choose(color: Color): void {
    call(() => this.inner.choose(text(color)));
  }

  /** Names how many fifth moves Black is to offer. */
  name(number: number): void {
    call(() => this.inner.name_number(number));
  }

  /** Offers one more fifth move. */
  offer(...place: Place): void {
    call(() => this.inner.offer(...pointOf(place, this.inner.size())));
  }

  /** Plays one of the fifth moves on offer. */
  pick(...place: Place): void {
    call(() => this.inner.pick(...pointOf(place, this.inner.size())));
  }

  /** Frees its memory at once. Otherwise that happens some time after the event loop has turned. */
  free(): void {
    this.inner.free();
  }
}
