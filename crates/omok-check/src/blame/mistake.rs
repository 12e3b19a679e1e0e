use omok::{Rule, say, words::Sentence};

use crate::{Answer, Task};

/// The result of a diagnosis: the mistake, or `None` if the evidence supports no name.
pub(super) type Diagnosed = crate::error::Result<Option<Mistake>>;

macro_rules! mistakes {
    ($($variant:ident $name:literal $hint:expr;)*) => {
        /// A known way for a solution to go wrong.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $(#[doc = $name] $variant,)*
        }

        impl Mistake {
            /// Every mistake.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name in the command's output.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The hint for problem 2615.
            fn usual_hint(self) -> Sentence {
                match self {
                    $(Self::$variant => $hint,)*
                }
            }
        }
    };
}

impl Mistake {
    /// What the mistake is under a task, and its cure.
    pub(crate) fn hint(self, task: Task) -> Sentence {
        match self {
            Self::Overline if task.rule == Rule::Renju => say!(
                "Black's six or more in a row is taken for a win. At renju Black needs exactly five, and only White wins with more: test the colour as well as the length.",
                "흑이 여섯 개 이상 이어진 것을 승리로 판정합니다. 렌주룰에서 흑은 정확히 5개여야 하고 백만 그 이상으로도 이기니, 길이와 함께 색도 보세요.",
            ),
            Self::OverlineMissed if task.rule == Rule::Renju => say!(
                "White's six or more in a row is passed over. At renju White wins with five or more, and only Black needs exactly five: test the colour as well as the length.",
                "백이 여섯 개 이상 이어진 것을 놓칩니다. 렌주룰에서 백은 5개 이상이면 이기고 흑만 정확히 5개여야 하니, 길이와 함께 색도 보세요.",
            ),
            Self::ReadsOn if task.has_cases => say!(
                "The program waits for more input after the last board, or answers and does not end. Read as many boards as the first line says, and then stop, with no pause for a key.",
                "마지막 판을 읽고도 입력을 더 기다리거나, 답을 내고도 끝나지 않습니다. 첫 줄에 적힌 개수만큼 판을 읽고 키 입력 대기 없이 끝내세요.",
            ),
            Self::AnswerFormat if task.answer == Answer::Winner => say!(
                "The answer is not in the form asked for. Print 0, 1 or 2 and a newline, with no other character.",
                "답의 형식이 다릅니다. 0, 1, 2 중 하나와 줄바꿈만 출력하세요.",
            ),
            Self::AnswerFormat if task.has_cases => say!(
                "The answer is not in the form asked for. Print the winner on one line, and on the next the row, one space and the column. End every line with a newline, and print no other character.",
                "답의 형식이 다릅니다. 첫 줄에 이긴 쪽을, 둘째 줄에 행과 열을 공백 하나로 띄어 출력하세요. 모든 줄을 줄바꿈으로 끝내고, 다른 문자는 출력하지 마세요.",
            ),
            Self::NoOutput if task.asks_for_fouls() => say!(
                "No point is printed, whatever the board. Check that the finder is asked about every empty point, for Black, and that it takes 1 for a black stone and 0 for an empty point.",
                "어떤 판에도 금수를 출력하지 않습니다. 모든 빈칸을 흑의 차례로 묻는지, 1을 흑돌로, 0을 빈칸으로 읽는지 확인하세요.",
            ),
            Self::ExtraOutput if task.asks_for_fouls() => say!(
                "The points are there, among other output. Print no count and no label, and nothing at all if no point is forbidden; debug lines can go to standard error.",
                "금수와 함께 다른 내용이 출력됩니다. 개수나 설명은 출력하지 말고, 금수가 없으면 아무것도 출력하지 마세요. 디버그 출력은 표준 오류로 보내세요.",
            ),
            Self::AnswerFormat if task.asks_for_fouls() => say!(
                "The points are not in the form asked for. Print each on a line of its own: the row, one space and the column, with no other character.",
                "금수의 출력 형식이 다릅니다. 한 줄에 하나씩 행과 열을 공백 하나로 띄어 출력하고, 다른 문자는 출력하지 마세요.",
            ),
            Self::BlockedFive if matches!(task.rule, Rule::Caro | Rule::CaroExact) => say!(
                "A winning run is missed when the other colour touches its end. Only a run of exactly five can be blocked, and only by stones on the very next point at both ends; the edge blocks nothing.",
                "끝에 상대 돌이 붙으면 이긴 줄을 놓칩니다. 정확히 다섯 개인 줄의 양쪽 바로 옆 칸에 모두 상대 돌이 있을 때만 막힌 것이며, 판의 끝은 막힌 것으로 치지 않습니다.",
            ),
            _ => self.usual_hint(),
        }
    }
}

mistakes! {
    Flaky "flaky" say!(
        "The same board is answered rightly in one run and wrongly in another. Look for a variable that is read before it is set, a read outside an array, or whatever depends on chance, time or the order of a set.",
        "같은 판인데 실행할 때마다 맞기도 하고 틀리기도 합니다. 초기화하지 않은 변수, 배열 밖 접근, 난수나 시간, 집합의 순서에 기대는 곳을 찾아보세요.",
    );
    ReadsAFile "reads-a-file" say!(
        "The program opens a file, such as input.txt. The board comes on standard input: take out the line that opens the file.",
        "프로그램이 input.txt 같은 파일을 엽니다. 입력은 표준 입력으로 들어오니 파일을 여는 줄을 지우세요.",
    );
    ReadsOn "reads-on" say!(
        "The program waits for more input after the board, or answers and does not end. Nothing follows the board: read that, print the answer and stop, with no pause for a key and no loop over further cases.",
        "판을 다 읽고도 입력을 더 기다리거나, 답을 내고도 끝나지 않습니다. 입력은 판 하나뿐이니 키 입력 대기나 테스트 케이스 반복 없이 답을 출력하고 끝내세요.",
    );
    NoOutput "no-output" say!(
        "Nothing is printed, whatever the board. Print the answer on standard output and not into a file, call the function that solves the problem, and flush any writer.",
        "어떤 판에도 아무것도 출력하지 않습니다. 답을 파일이 아닌 표준 출력에 쓰는지, 풀이 함수를 호출하는지, 버퍼를 flush하는지 확인하세요.",
    );
    ExtraOutput "extra-output" say!(
        "The answer is there, among other output. Print it once and nothing else; debug lines can go to standard error.",
        "정답과 함께 다른 내용이 출력됩니다. 답은 한 번만 출력하고, 디버그 출력은 지우거나 표준 오류로 보내세요.",
    );
    AnswerRepeated "answer-repeated" say!(
        "An answer is printed for each stone. Print once for the board: keep the result, and print it after the loops have ended.",
        "돌마다 답을 한 번씩 출력합니다. 결과를 저장해 두었다가 반복문이 모두 끝난 뒤 한 번만 출력하세요.",
    );
    AnswerFormat "answer-format" say!(
        "The answer is not in the form asked for. Print the winner on one line, and on the next the row, one space and the column, with no other character.",
        "답의 형식이 다릅니다. 첫 줄에 이긴 쪽을, 둘째 줄에 행과 열을 공백 하나로 띄어 출력하고, 다른 문자는 출력하지 마세요.",
    );
    ExitCode "exit-code" say!(
        "The answer is right, but the exit code is not 0. End with exit code 0, as in `return 0` or `exit(0)`.",
        "답은 맞지만 종료 코드가 0이 아닙니다. `return 0`이나 `exit(0)`으로 끝내세요.",
    );
    UnknownName "unknown-name" say!(
        "A variable is used where it does not exist, or before it has a value. The error message names it: check its spelling, and that it is set on every path that leads there.",
        "없는 변수를 쓰거나 값을 넣기 전에 변수를 읽습니다. 오류 메시지에 나온 이름의 철자와, 그곳에 이르는 모든 경로에서 값이 정해지는지 확인하세요.",
    );
    SameAnswer "same-answer" say!(
        "The program gives one answer whatever the board. Check that it reads the whole board from standard input, compares its cells as numbers, and can reach the code that reports a five.",
        "어떤 판에도 같은 답을 냅니다. 표준 입력에서 판 전체를 읽는지, 문자가 아닌 수로 비교하는지, 5목을 출력하는 코드에 도달할 수 있는지 확인하세요.",
    );
    StoneCount "stone-count" say!(
        "The answer depends on how many stones each colour has. A board need not balance them: look at the runs alone.",
        "흑돌과 백돌의 개수에 따라 답이 달라집니다. 두 색의 개수가 얼마든 다를 수 있으니 이어진 돌만 보고 판정하세요.",
    );
    NoWinner "no-winner" say!(
        "Nothing handles a board without a five. When the search finds none, print 0.",
        "승부가 나지 않은 경우를 처리하지 않습니다. 끝까지 5목을 찾지 못하면 0을 출력하세요.",
    );
    EmptyBoard "empty-board" say!(
        "The board with no stone is misjudged, though one with a single stone is not. Let the answer be 0 before the search starts.",
        "돌이 하나라도 있으면 맞히지만 빈 판에서 틀립니다. 탐색을 시작하기 전에 답을 0으로 두세요.",
    );
    ZeroBased "zero-based" say!(
        "The row and the column printed are each one too small. The answer counts both from 1.",
        "출력한 행과 열이 1씩 작습니다. 답의 행과 열은 1부터 셉니다.",
    );
    SwappedPlace "swapped-place" say!(
        "The column comes before the row. Print the row, counted from the top, first.",
        "행과 열의 순서가 바뀌었습니다. 위에서부터 센 행 번호를 먼저 출력하세요.",
    );
    RisingStart "rising-start" say!(
        "A rising diagonal is reported by its top stone, or by that stone's row or column. Its leftmost stone is the bottom one: walk up and to the right from there.",
        "오른쪽 위로 올라가는 대각선에서 맨 위 돌의 위치(또는 그 행이나 열)를 출력합니다. 가장 왼쪽 돌은 맨 아래의 돌이니 그 돌에서 오른쪽 위로 탐색하세요.",
    );
    WrongStone "wrong-stone" say!(
        "The five is found, but another of its stones is reported. Print the leftmost, or the topmost if the five is vertical.",
        "5목은 찾았지만 다른 돌의 위치를 출력합니다. 가장 왼쪽 돌(세로라면 가장 위의 돌)을 출력하세요.",
    );
    OneCoordinate "one-coordinate" say!(
        "The five is found, and only its row or only its column is wrong. Check that both are stored when the five is found, and that both count from 1.",
        "5목은 찾았지만 행과 열 중 하나만 틀립니다. 5목을 찾았을 때 둘 다 저장하는지, 둘 다 1부터 세는지 확인하세요.",
    );
    WhiteFive "white-five" say!(
        "This five is judged rightly in black and wrongly in white. Look for what holds only for a 1, or let one piece of code serve both colours.",
        "같은 5목이 흑일 때는 맞고 백일 때는 틀립니다. 1일 때만 맞는 코드가 있는지 보거나, 두 색을 한 코드로 처리하세요.",
    );
    MissingDirection "missing-direction" say!(
        "No five in this direction is found, wherever it is. Check that all four steps are tried, each with its own bounds: (0,1), (1,0), (1,1) and (-1,1).",
        "이 방향의 5목은 어디에 있든 찾지 못합니다. (0,1), (1,0), (1,1), (-1,1) 네 방향을 각각 맞는 범위로 확인하는지 보세요.",
    );
    PartOfBoard "part-of-board" say!(
        "Fives are found in one part of the board and missed in another, even away from the edge. Check where each loop starts and ends, so that every line is walked from end to end; diagonals start on two edges.",
        "판의 일부에서만 5목을 찾고, 나머지에서는 가장자리가 아닌데도 놓칩니다. 모든 줄을 끝까지 훑도록 반복문의 시작과 끝을 확인하세요. 대각선은 두 변에서 시작합니다.",
    );
    OutsideArray "outside-array" say!(
        "An index goes outside its array. Test each row and column against both limits of your array before you use it.",
        "인덱스가 배열의 범위를 벗어납니다. 행과 열을 쓰기 전에 배열의 양쪽 한계 안에 있는지 확인하세요.",
    );
    EdgeFive "edge-five" say!(
        "A point beyond the edge is read. Before every look, also just past each end of the five, test that the row and the column are on the board.",
        "판 밖의 칸을 읽습니다. 5목의 바로 앞뒤 칸을 포함해, 읽기 전에 행과 열이 판 안에 있는지 확인하세요.",
    );
    EdgeMissed "edge-missed" say!(
        "A five is found everywhere inside the board but not at this edge. Check the limits of the loops and of the bounds tests, and count a point off the board as empty.",
        "판 안쪽의 5목은 모두 찾지만 이 가장자리에서는 놓칩니다. 반복문과 범위 검사의 한계를 확인하고, 판 밖의 칸은 빈칸으로 취급하세요.",
    );
    FourWins "four-wins" say!(
        "Four stones are taken for five. Check what the count starts at, and what it is compared with.",
        "돌 네 개를 5목으로 판정합니다. 개수를 몇부터 세는지, 무엇과 비교하는지 확인하세요.",
    );
    BrokenFive "broken-five" say!(
        "Stones that are no unbroken straight line of one colour are taken for five. Look at each of the five points, along one direction, and stop at the first that differs.",
        "한 색으로 곧게 이어지지 않은 돌을 5목으로 판정합니다. 한 방향을 따라 다섯 칸을 빠짐없이 보고, 다른 칸을 만나면 멈추세요.",
    );
    Overline "overline" say!(
        "Six or more in a row is taken for a win. Check that neither the point before the five nor the point after it has the same colour.",
        "여섯 개 이상 이어진 돌을 승리로 판정합니다. 5목의 바로 앞 칸과 바로 뒤 칸이 모두 같은 색이 아닌지 확인하세요.",
    );
    LongOverline "long-overline" say!(
        "Six in a row is judged rightly, but a longer run wins. Measure each run from its first stone to its last, and take only a length of exactly five.",
        "6목은 맞게 판정하지만 그보다 긴 줄을 승리로 봅니다. 이어진 돌을 처음부터 끝까지 세고, 길이가 정확히 5일 때만 승리로 보세요.",
    );
    OverlineAtEdge "overline-at-edge" say!(
        "Six in a row wins where it touches the edge. Give the look before the five and the look after it each their own bounds test.",
        "가장자리에 닿은 6목을 승리로 판정합니다. 앞 칸과 뒤 칸의 범위 검사를 서로 묶지 말고 따로 하세요.",
    );
    OverlineMissed "overline-missed" say!(
        "A run of more than five is passed over, though it wins under this rule. Take any length from five up.",
        "이 규칙에서는 여섯 개 이상 이어져도 승리인데 이를 놓칩니다. 길이가 5 이상이면 모두 승리로 보세요.",
    );
    OverlineBefore "overline-before" say!(
        "A six elsewhere on the board hides the five, as when it ends the search. Pass over an overline, and go on searching.",
        "다른 곳의 6목 때문에 5목을 놓칩니다. 6목에서 탐색을 끝내지 말고, 건너뛴 뒤 계속하세요.",
    );
    OverlineAfter "overline-after" say!(
        "A later six undoes the five already found. Print the answer and stop as soon as there is a five.",
        "나중에 만난 6목이 이미 찾은 5목을 지웁니다. 5목을 찾으면 바로 출력하고 끝내세요.",
    );
    OverlineBeside "overline-beside" say!(
        "A six on a nearby line is taken for part of the five. Judge a five only by the two points just past its own ends.",
        "옆줄의 6목을 5목과 같은 줄로 봅니다. 5목은 그 줄의 바로 앞뒤 두 칸만으로 판정하세요.",
    );
    OverlineCrossing "overline-crossing" say!(
        "A six through a stone hides that stone's five in another direction. After an overline, still try the stone's other directions.",
        "한 방향의 6목 때문에 같은 돌을 지나는 다른 방향의 5목을 놓칩니다. 6목이어도 나머지 방향을 계속 확인하세요.",
    );
    RunCrossing "run-crossing" say!(
        "A five is missed when a short run crosses it. A stone that is of no use in one direction must still be tried in the others: look for a break in place of a continue, or one visited mark for all directions.",
        "짧은 줄이 5목을 가로지르면 5목을 놓칩니다. 한 방향에서 쓸모없는 돌도 나머지 방향은 확인해야 합니다. continue 대신 쓴 break나 모든 방향이 함께 쓰는 방문 표시를 찾아보세요.",
    );
    OverlineInLine "overline-in-line" say!(
        "A six further along the same line hides the five. Judge each unbroken run by itself.",
        "같은 줄에 있는 6목 때문에 5목을 놓칩니다. 끊기지 않고 이어진 돌마다 따로 판정하세요.",
    );
    BlockedFive "blocked-five" say!(
        "A five is missed when the other colour touches its end. Only a stone of the same colour there spoils it.",
        "끝에 상대 돌이 붙은 5목을 놓칩니다. 끝에 같은 색 돌이 있을 때만 5목이 아닙니다.",
    );
    BlockedWins "blocked-wins" say!(
        "A five is taken for a win though the other colour blocks both its ends. Look at the point just before it and the point just after it.",
        "양쪽 끝이 상대 돌로 막힌 5목을 승리로 판정합니다. 5목의 바로 앞 칸과 바로 뒤 칸을 확인하세요.",
    );
    RowWrap "row-wrap" say!(
        "A step off one side of the board lands on the other side, a line further on or back. Past a row's end is the next row's first point, and before its start the last point of the row above. Test the column as well as the row, or give the array an empty border.",
        "판의 한쪽 끝을 벗어난 칸이 반대쪽 끝의 옆줄로 이어집니다. 행의 끝 다음은 아랫줄의 첫 칸으로, 행의 처음 앞은 윗줄의 마지막 칸으로 읽힙니다. 행과 열의 범위를 모두 검사하거나 배열에 빈 테두리를 두세요.",
    );
    NegativeSixth "negative-sixth" say!(
        "An index wraps round, as -1 does in Python, and finds a sixth stone at the far edge. Test that the points just past the five are on the board before you read them.",
        "파이썬의 -1처럼 인덱스가 반대편으로 넘어가 그곳의 돌을 여섯 번째 돌로 봅니다. 5목의 바로 앞뒤 칸이 판 안에 있는지 먼저 확인하세요.",
    );
    NegativeFive "negative-five" say!(
        "A walk leaves the board and carries on from the far edge, as negative indexes do in Python. Stop as soon as the row or the column is off the board.",
        "탐색이 판을 벗어난 뒤 음수 인덱스 때문에 반대편에서 이어집니다. 행이나 열이 판을 벗어나면 바로 멈추세요.",
    );
    StaleStart "stale-start" say!(
        "The place printed is that of an earlier stone on the line. Set the start anew whenever a run breaks.",
        "같은 줄 앞쪽에 있는 다른 돌의 위치를 출력합니다. 연속이 끊길 때마다 시작 위치를 새로 정하세요.",
    );
    StaleCase "stale-case" say!(
        "A board is answered rightly alone, but not after another. Set every variable and array anew for each board, and after an answer go on to the next board.",
        "판 하나만 주면 맞히지만 다른 판 뒤에 오면 틀립니다. 판마다 모든 변수와 배열을 새로 초기화하고, 답을 낸 뒤에는 끝내지 말고 다음 판으로 넘어가세요.",
    );
    FourThree "four-three" say!(
        "A four with a three is forbidden, though it is legal. A line that makes a four is no three, even if three of its stones stand together as in x.xxx: count the fours and the threes apart, and forbid only two of one kind.",
        "둘 수 있는 4-3을 금수로 판정합니다. x.xxx처럼 세 개가 붙어 있어도 4가 되는 줄은 3이 아닙니다. 4와 3을 따로 세고, 같은 종류가 둘 이상일 때만 금수로 보세요.",
    );
    FourTwice "four-twice" say!(
        "A straight four is counted twice. Either of its ends makes a five, but the stones are the same four: count it once.",
        "열린 4 하나를 두 번 셉니다. 양쪽 끝 어디에 두어도 5목이 되지만 같은 돌 네 개이니 한 번만 세세요.",
    );
    FoursInLine "fours-in-line" say!(
        "Two fours on one line are missed, as in x.xxx.x, xx.xx.xx and xxx.x.xxx. Count each point on the line that would make exactly five, unless the two are the ends of a straight four.",
        "x.xxx.x, xx.xx.xx, xxx.x.xxx처럼 한 줄에 생기는 4-4를 놓칩니다. 그 줄에서 정확히 5목이 되는 자리를 모두 세고, 열린 4의 양쪽 끝일 때만 하나로 치세요.",
    );
    SplitThree "split-three" say!(
        "A three with a gap, such as x.xx, is missed. Any line that one more stone makes a straight four is a three: look past an empty point on each side of the stone.",
        "x.xx처럼 한 칸 띈 3을 놓칩니다. 한 수로 열린 4가 되는 줄은 모두 3이니, 돌의 양쪽에서 빈칸 너머까지 보세요.",
    );
    DeadThree "dead-three" say!(
        "A three is counted though it has no room to become a straight four. Try its completing stone, and require that both ends of that four are on the board, are empty and would make exactly five.",
        "열린 4가 될 자리가 없는 3을 셉니다. 한 수를 더 놓아 보고, 그 4의 양쪽 끝이 모두 판 안의 빈칸이며 어느 쪽에 두어도 정확히 5목이 될 때만 3으로 세세요.",
    );
    FalseThree "false-three" say!(
        "A three is counted though every stone that would complete it is forbidden. With the stone on the board, call the finder again for each completing point, and count the three only if one is legal.",
        "열린 4를 만드는 자리가 모두 금수인 거짓 3을 셉니다. 돌을 놓아 둔 채 그 자리마다 금수 판정을 다시 호출하고, 하나라도 둘 수 있을 때만 3으로 세세요.",
    );
    FiveForbidden "five-forbidden" say!(
        "A move that makes a five is forbidden. Exactly five wins whatever else the stone makes: look for it in all four directions before any foul.",
        "5목이 되는 수를 금수로 판정합니다. 정확히 5목이면 다른 모양이 함께 생겨도 이기니, 금수를 보기 전에 네 방향 모두에서 5목부터 확인하세요.",
    );
    OverlineAllowed "overline-allowed" say!(
        "Six or more in a row is allowed. Count the unbroken stones on both sides of the point, and forbid any length from six up.",
        "여섯 개 이상 이어지는 수(장목)를 허용합니다. 그 자리의 양쪽으로 이어진 돌을 모두 세고, 6개 이상이면 금수로 보세요.",
    );
    OtherTask "other-task" say!("It is right for another task.", "다른 조건에서는 모두 맞습니다.");
}
