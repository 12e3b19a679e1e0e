import { speakerOf } from "../common/words";

/** The texts that only this page has. Those of a report come from the checker. */
export const speaker = speakerOf({
  copy: ["Copy as input", "입력으로 복사"],
  tagline: ["find out why your solution is wrong", "내 풀이가 왜 틀렸는지 찾기"],
  source: ["Paste your program, or drop its file", "프로그램을 붙여넣거나 파일을 끌어다 놓으세요"],
  language: ["Programming language", "프로그래밍 언어"],
  check: ["Check", "채점"],
  stop: ["Stop", "중지"],
  example: ["Show an example", "예시 보기"],
  open: ["Open a file", "파일 열기"],
  licences: ["Licences", "라이선스"],

  task: ["Task: %", "문제: %"],
  usualTask: ["Baekjoon 2615 (omok)", "백준 2615번 오목"],
  answer: ["The program prints", "프로그램의 출력"],
  five: ["The winner and the five's first stone", "승자와 5목의 첫 돌"],
  winner: ["The winner alone", "승자만"],
  fouls: ["Black's forbidden points", "흑의 금수"],
  cases: ["The input is a count and then that many boards", "첫 줄에 테스트 케이스의 수가 주어짐"],
  withCases: ["several boards", "여러 판"],
  foulsStarter: ["Start from an adapter for my foul finder", "금수 판정 함수용 시작 코드 넣기"],
  winnerStarter: ["Start from an adapter for my win check", "승리 판정 함수용 시작 코드 넣기"],
  yourFunction: [
    "Put your own function here, with all that it calls.",
    "여기에 직접 만든 함수와 그 함수가 쓰는 코드를 모두 넣으세요.",
  ],
  itsArguments: [
    "The board is rows of 0 (empty), 1 (black) and 2 (white). Rows and columns count from 0.",
    "board는 0(빈칸), 1(흑), 2(백)로 된 행의 배열이고, 행과 열은 0부터 셉니다.",
  ],

  welcome: [
    "Your program is run on hundreds of boards, here in this browser, and is sent nowhere. If it is wrong, you get a small board on which it fails, and the likely mistake.",
    "프로그램을 이 브라우저 안에서 수백 개의 판으로 채점하며, 어디로도 보내지 않습니다. 틀렸다면 작은 반례와 유력한 원인을 보여 줍니다.",
  ],
  checking: ["Checking…", "채점 중…"],
  starting: ["Starting the interpreter", "인터프리터를 시작하는 중"],
  progress: ["% of % boards", "%/%판"],
  looking: ["Looking into the results", "결과를 살펴보는 중"],
  waiting: [
    "A run is taking long. Making sure of a time-out can take a minute.",
    "실행이 오래 걸리고 있습니다. 시간 초과를 확인하는 데 1분쯤 걸릴 수 있습니다.",
  ],
  stopped: ["Stopped, with no verdict.", "채점을 중지했습니다. 결과는 없습니다."],
  stale: [
    "This report is from before your change. Check again.",
    "고치기 전의 결과입니다. 다시 채점하세요.",
  ],
  noSource: ["Paste a program first.", "먼저 프로그램을 붙여넣으세요."],
  bringBack: ["Bring back my earlier program", "이전 프로그램 되살리기"],
  unreadable: ["% cannot be read as a program's text.", "%: 프로그램 소스로 읽을 수 없습니다."],
  notebook: [
    "A notebook cannot be opened here. Paste the code of its cells, or check it with the omok command.",
    "노트북 파일은 열 수 없습니다. 셀의 코드를 붙여넣거나 omok 명령으로 채점하세요.",
  ],
  notUtf8: [
    "% is not saved as UTF-8, and may be CP949. Open it in your editor and paste its text here.",
    "%: UTF-8이 아닌 파일입니다(CP949로 보입니다). 편집기에서 열어 내용을 붙여넣으세요.",
  ],

  picture: ["The board", "오목판"],
  runsLegend: [
    "Black is 1 and White is 2. Green marks a run that wins, and blue one that does not.",
    "흑은 1, 백은 2입니다. 초록은 이긴 줄, 파랑은 승리가 아닌 줄입니다.",
  ],
  foulsLegend: [
    "Black is 1 and White is 2. A red cross marks a forbidden point, and a ring the point in question.",
    "흑은 1, 백은 2입니다. 빨간 ×는 금수, 동그라미는 문제가 된 자리입니다.",
  ],
  toLine: ["Go to line %", "%번째 줄로 가기"],
  otherTask: ["Check it for that task", "그 조건으로 채점"],

  cannotRun: ["this page cannot run the program", "이 페이지에서는 채점할 수 없는 프로그램입니다"],
  lacks: [
    "It uses `%`, which this page lacks or does otherwise than a judge.",
    "이 페이지에 없거나 채점 서버와 다르게 동작하는 기능을 씁니다: `%`",
  ],
  unknownModule: [
    "It imports `%`, which is not in the standard library. If that is a file of your own, paste its code in place of the import.",
    "표준 라이브러리에 없는 모듈을 불러옵니다: `%`. 직접 만든 파일이라면 불러오는 줄 대신 그 코드를 붙여넣으세요.",
  ],
  annotation: [
    "A type annotation in it has an error. That stops a program before Python 3.14, and not from then on, so the verdict depends on the judge.",
    "타입 힌트에 오류가 있습니다. Python 3.13까지는 런타임 에러가 나고 3.14부터는 나지 않으므로, 결과가 채점 서버에 따라 다릅니다.",
  ],
  tooDeep: [
    "Its calls go deeper than a browser allows. Unless they are meant to go thousands deep, look for a recursion that never ends.",
    "함수 호출이 브라우저의 한도보다 깊습니다. 수천 단계를 의도한 것이 아니라면 끝나지 않는 재귀가 있는지 살펴보세요.",
  ],
  tooLarge: [
    "It takes more memory than this page allows. Look for a loop that keeps adding to a list.",
    "이 페이지의 한도보다 메모리를 많이 씁니다. 목록에 끝없이 값을 넣는 반복문이 있는지 살펴보세요.",
  ],
  tooSlow: [
    "It is slow, and ran out of time here. A judge is many times faster, so that proves nothing.",
    "느린 프로그램이라 여기서는 제한 시간을 넘겼습니다. 채점 서버는 훨씬 빠르므로 그것만으로는 판정할 수 없습니다.",
  ],
  foreign: [
    "It looks like %, and this page runs only Python and JavaScript.",
    "% 소스로 보입니다. 이 페이지는 Python과 JavaScript만 실행합니다.",
  ],
  broken: [
    "The checker failed in this browser: %",
    "이 브라우저에서 채점기가 동작하지 않았습니다: %",
  ],
  useCommand: [
    "The `omok` command checks it with the tools on your own computer: `omok check FILE`",
    "`omok` 명령은 내 컴퓨터에 설치된 도구로 채점합니다: `omok check 파일`",
  ],
});
