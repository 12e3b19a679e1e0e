export function byId<T extends HTMLElement = HTMLInputElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Makes an element. Whatever a user wrote enters the page this way, as text and never as HTML. */
export function element(tag: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. */
export function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Leaves an unchanged field alone, so that its cursor stays. */
export function setValue(id: string, value: string): void {
  if (byId(id).value !== value) byId(id).value = value;
}

export function fill(id: string, children: HTMLElement[]): void {
  if (byId(id).innerHTML !== children.map((child) => child.outerHTML).join(""))
    byId(id).replaceChildren(...children);
}

export function offer(id: string, options: [value: string, label: string][], chosen: string): void {
  fill(
    id,
    options.map(([value, label]) => new Option(label, value)),
  );
  byId(id).value = chosen;
}

/**
 * Marks a button as usable or not. It is not really disabled, since it would then lose the
 * keyboard's focus.
 */
export function enable(id: string, enabled: boolean): void {
  byId(id).ariaDisabled = `${!enabled}`;
}

/** An item of a list, with a button that stands for a number. */
export function valueButton(text: string, value: number, className = ""): HTMLElement {
  const item = element("li");
  item.append(Object.assign(element("button", text), { value, className }));
  return item;
}

export function listenToButtons(listId: string, action: (value: number) => void): void {
  byId(listId).onclick = ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) action(Number(button.value));
  };
}

export function listenToFileField(id: string, take: (...files: File[]) => unknown): void {
  byId(id).onchange = () => {
    take(...(byId(id).files ?? []));
    // The field is cleared, or choosing the same file again after mending it would fire no event.
    byId(id).value = "";
  };
}

/** Whether keys and pastes there belong to a text that is being written. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, [type=text], [type=number]");
}
