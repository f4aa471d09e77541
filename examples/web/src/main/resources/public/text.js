// The page's own words. The sentences about rules, moves and endings come from the library's `Phrases`.
import { read } from "./storage.js";

/** @type {Record<string, [english: string, vietnamese: string]>} */
const TEXTS = {
  otherLanguage: ["Tiếng Việt", "English"],
  cancel: ["Cancel", "Hủy"],
  close: ["Close", "Đóng"],
  sgf: ["Download SGF", "Tải SGF"],
  temporary: ["This browser does not let the page save. Keep this tab open, or you will lose the game.",
    "Trình duyệt này không cho trang lưu dữ liệu. Đừng đóng thẻ này, kẻo mất ván cờ."],

  // A new game
  newGame: ["New game", "Ván mới"],
  solo: ["The computer", "Với máy"],
  friend: ["A friend", "Với bạn bè"],
  rules: ["Rules", "Luật"],
  houseRule: ["House rule", "Luật riêng"],
  size: ["Board", "Bàn cờ"],
  walls: ["Walls", "Ô chắn"],
  randomWalls: ["{}, on random cells", "{} ô ngẫu nhiên"],
  strength: ["Strength", "Sức cờ"],
  youPlay: ["You play", "Bạn cầm"],
  first: ["X, and move first", "X, đi trước"],
  second: ["O, and move second", "O, đi sau"],
  opening: ["Opening", "Khai cuộc"],
  clock: ["Clock", "Đồng hồ"],
  none: ["None", "Không"],
  minutes: ["{} min + {} s", "{} phút + {} giây"],
  perTurn: ["{} s a move", "{} giây mỗi nước"],
  name: ["Your name", "Tên bạn"],
  start: ["Start", "Bắt đầu"],
  sureNew: ["Give up your game against the computer?", "Bỏ ván đang chơi với máy?"],
  "rules.caro": ["Caro", "Caro"],
  "rules.freestyle": ["Freestyle", "Tự do"],
  "rules.standard": ["Gomoku", "Gomoku"],
  "rules.renju": ["Renju", "Renju"],
  "rules.omok": ["Omok", "Omok"],
  "rules.caro-exact": ["Caro, exactly five", "Caro, đúng năm quân"],
  "rules.caro-edge": ["Caro, the edge blocks", "Caro, mép bàn chặn"],
  "rules.caro-four": ["Caro, open four wins", "Caro, bốn mở thắng"],
  "rules.open-four": ["Freestyle, open four wins", "Tự do, bốn mở thắng"],
  "rules.handicap": ["Exactly five for X only", "Riêng X phải đúng năm"],
  "rules.own": ["Your own house rule…", "Luật riêng của bạn…"],
  aboutHouseRule: ["Type a name, and after each colon a row that wins. For example, my-rule:5to6 means five or six stones.",
    "Gõ một tên, sau mỗi dấu hai chấm là một hàng thắng. Ví dụ, my-rule:5to6 là năm hoặc sáu quân."],
  badRule: ["This rule cannot be read: {}", "Không đọc được luật này: {}"],
  beyondComputer: ["The computer cannot play this rule, but a friend can.", "Máy không chơi được luật này. Hãy chơi với bạn bè."],
  aboutFouls: ["A small square marks a forbidden cell. Its colour shows which side may not play there.",
    "Ô có chấm vuông là ô cấm. Màu của chấm cho biết bên nào không được đánh."],
  aboutWalls: ["Nobody may play on a grey wall. It ends a row like the edge of the board.",
    "Không ai được đánh vào ô chắn màu xám. Ô chắn cắt hàng giống như mép bàn."],
  aboutClocks: ["The clocks start once both players have moved.", "Đồng hồ chạy khi cả hai bên đã đi."],

  // The board and the turn
  board: ["The board. Arrow keys move, and Enter plays.", "Bàn cờ. Phím mũi tên để di chuyển, Enter để đánh."],
  wall: ["wall", "ô chắn"],
  offered: ["offered", "được đề xuất"],
  foul: ["forbidden to {}", "cấm {}"],
  you: ["You", "Bạn"],
  yourTurn: ["Your turn.", "Đến lượt bạn."],
  turnOf: ["Waiting for {}…", "Đang chờ {}…"],
  youWin: ["You win!", "Bạn thắng!"],
  youLose: ["You lose.", "Bạn thua."],
  tap: ["Tap a cell, then confirm", "Chạm một ô rồi xác nhận"],
  "confirm.play": ["Play {}", "Đánh {}"],
  "confirm.offer": ["Offer {}", "Đề xuất {}"],
  "confirm.declare": ["Ask for {}", "Yêu cầu {}"],
  "sure.play": ["If you play {}, you must place one more stone, and your opponent then chooses a side.",
    "Nếu đánh {}, bạn phải đặt thêm một quân nữa, rồi đối thủ sẽ chọn bên."],
  "sure.offer": ["If you offer {}, you must offer ten moves in all, and your opponent picks the one that is played.",
    "Nếu đề xuất {}, bạn phải đề xuất đủ mười phương án, rồi đối thủ chọn một."],
  takeX: ["Take X", "Cầm X"],
  takeO: ["Take O", "Cầm O"],
  declare: ["The number of offers", "Số phương án"],
  number: ["Number", "Số"],
  pass: ["Pass", "Bỏ lượt"],
  surePass: ["Pass, and place no stone? Two passes in a row draw the game.", "Bỏ lượt, không đánh quân nào? Hai bên bỏ lượt liên tiếp thì hòa."],

  // Against the computer
  computer: ["Computer", "Máy"],
  level: ["Strength {}", "Sức cờ {}"],
  undo: ["Undo", "Đi lại"],
  sureUndo: ["Undo your last move, and reopen the finished game?", "Đi lại nước cuối và chơi tiếp ván đã kết thúc?"],
  again: ["Play again", "Chơi lại"],
  sureAgain: ["Clear the board, and play again with the other side?", "Xóa bàn cờ và đổi bên chơi lại?"],
  hint: ["Hint", "Gợi ý"],
  thinking: ["Thinking…", "Đang nghĩ…"],
  try: ["Try {}.", "Thử {}."],
  review: ["Review", "Xem lại"],
  reviewing: ["Reviewing move {} of {}…", "Đang xem nước {}/{}…"],
  accuracy: ["Accuracy: X {}%, O {}%.", "Độ chính xác: X {}%, O {}%."],
  mistakes: ["Mistakes: {}. Press › to see them.", "Có {} nước sai. Bấm › để xem."],
  noMistakes: ["The review found no mistake.", "Không thấy nước sai nào."],
  mistake: ["Mistake {} of {}: move {}, by {}", "Nước sai {}/{}: nước thứ {}, của {}"],
  previous: ["Previous mistake", "Nước sai trước"],
  next: ["Next mistake", "Nước sai tiếp theo"],
  final: ["Final position", "Thế cờ cuối"],
  unreadable: ["The saved game could not be read, so this is a new one.", "Không đọc được ván đã lưu, nên đây là ván mới."],
  engineFailed: ["The computer has stopped. Reload the page to go on.", "Máy đã ngừng. Hãy tải lại trang để chơi tiếp."],

  // The invitation
  waiting: ["Waiting for your friend. You may switch to another app meanwhile.", "Đang chờ bạn của bạn. Trong lúc đó bạn có thể mở ứng dụng khác."],
  sendLink: ["Send this link to your friend", "Gửi liên kết này cho bạn của bạn"],
  copy: ["Copy the link", "Chép liên kết"],
  copied: ["The link is copied.", "Đã chép liên kết."],
  copyByHand: ["The browser did not let the page copy. The link is selected, so please copy it yourself.",
    "Trình duyệt không cho trang tự chép. Liên kết đã được chọn, bạn hãy tự chép."],
  invited: ["{} invites you to a game.", "{} mời bạn chơi một ván."],
  join: ["Join the game", "Vào chơi"],

  // In a room
  connected: ["Connected", "Có mặt"],
  away: ["⚠ Away", "⚠ Vắng"],
  isAway: ["{} is not connected.", "{} đang mất kết nối."],
  watching: ["You are watching.", "Bạn đang xem."],
  TAKE_BACK: ["Take back", "Xin đi lại"],
  DRAW: ["Offer a draw", "Xin hòa"],
  resign: ["Resign", "Xin thua"],
  abort: ["Call off", "Hủy ván"],
  rematch: ["Rematch", "Đấu lại"],
  leave: ["Leave", "Rời ván"],
  sureLeave: ["Leave this game? It goes on without you, and so does any clock. The browser's Back button returns to it.",
    "Rời ván này? Ván cờ và đồng hồ (nếu có) vẫn tiếp tục. Bấm nút Quay lại của trình duyệt để trở về ván."],
  answer: ["Answer", "Trả lời"],
  pressAnswer: ["Press Answer.", "Hãy bấm Trả lời."],
  decline: ["Decline", "Từ chối"],
  "sure.TAKE_BACK": ["Ask to take your last move back?", "Xin đi lại nước vừa rồi?"],
  "sure.DRAW": ["Offer to end the game as a draw?", "Xin hòa ván này?"],
  "sure.resign": ["Resign, and lose this game?", "Xin thua ván này?"],
  "sure.abort": ["Call off this game? It will not count.", "Hủy ván này? Ván sẽ không được tính."],
  "sure.rematch": ["Play a rematch? The board is cleared once you both agree.", "Đấu lại? Bàn cờ sẽ được xóa khi cả hai đồng ý."],
  "asks.TAKE_BACK": ["{} asks to take a move back.", "{} xin đi lại."],
  "asks.DRAW": ["{} offers a draw.", "{} xin hòa."],
  "asks.rematch": ["{} wants a rematch.", "{} muốn đấu lại."],
  "asked.TAKE_BACK": ["You have asked for a take-back.", "Bạn đã xin đi lại."],
  "asked.DRAW": ["You have offered a draw.", "Bạn đã xin hòa."],
  "asked.rematch": ["You have asked for a rematch.", "Bạn đã xin đấu lại."],
  "accept.TAKE_BACK": ["Allow the take-back", "Cho đi lại"],
  "accept.DRAW": ["Accept the draw", "Đồng ý hòa"],
  "declined.TAKE_BACK": ["The take-back was not allowed.", "Lời xin đi lại không được chấp nhận."],
  "declined.DRAW": ["The draw was declined.", "Lời xin hòa bị từ chối."],
  takenBack: ["The move was taken back.", "Nước đi đã được rút lại."],
  swapped: ["The sides were swapped.", "Hai bên đã đổi quân."],
  notSwapped: ["The sides were not swapped.", "Hai bên không đổi quân."],
  yourSide: ["You play {}.", "Bạn cầm {}."],
  sides: ["{} plays X, and {} plays O.", "{} cầm X, {} cầm O."],
  declared: ["Moves to offer for the fifth stone: {}.", "Số phương án cho nước thứ năm: {}."],
  passed: ["{} passed.", "{} đã bỏ lượt."],
  rematchBegins: ["The rematch has begun, and the other player starts.", "Ván đấu lại đã bắt đầu, đổi người đi trước."],

  // The connection
  connecting: ["Connecting…", "Đang kết nối…"],
  sending: ["Sending…", "Đang gửi…"],
  offline: ["No connection. Trying again…", "Mất kết nối. Đang thử lại…"],
  offlineWithMove: ["No connection. Your move will be sent when it is back.", "Mất kết nối. Nước đi sẽ được gửi khi có mạng lại."],
  notSent: ["That was not sent, because the connection was lost. Please try again.", "Chưa gửi được vì mất kết nối. Hãy thử lại."],
  interrupted: ["The server was down. The clock waits for up to a minute.", "Máy chủ vừa gián đoạn. Đồng hồ chờ tối đa một phút."],
  unreachable: ["The server cannot be reached. Check your connection.", "Không kết nối được máy chủ. Hãy kiểm tra mạng."],
  noServer: ["This site has no server for games with a friend. You can play the computer.",
    "Trang này không có máy chủ để chơi với bạn bè. Bạn có thể chơi với máy."],
  wrongOrigin: ["The server refuses this address. Its owner must start it with --origin {}",
    "Máy chủ từ chối địa chỉ này. Người quản trị cần chạy nó với --origin {}"],

  // The server's own refusals
  AWAY: ["This move would start the clocks. Play it when the other player is back.", "Nước này sẽ làm đồng hồ chạy. Hãy đi khi người kia quay lại."],
  BAD_NAME: ["Give a name of 1 to 24 characters.", "Hãy nhập tên từ 1 đến 24 ký tự."],
  BAD_REQUEST: ["The server refused: {}", "Máy chủ từ chối: {}"],
  DAMAGED: ["The server cannot read this room. Please start a new game.", "Máy chủ không đọc được phòng này. Hãy mở ván mới."],
  NO_ROOM: ["There is no such room, or it has expired.", "Phòng không tồn tại hoặc đã hết hạn."],
  NOT_SEATED: ["You have no seat here.", "Bạn không phải người chơi."],
  NOT_STARTED: ["The other seat is still empty.", "Chưa có người chơi thứ hai."],
  ROOM_FULL: ["The room is full.", "Phòng đã đầy."],
  SEAT_TAKEN: ["Both seats are taken.", "Đã đủ hai người chơi."],
  STALE: ["The game has moved on.", "Ván cờ đã thay đổi."],
  TOO_FAST: ["That was too fast. Wait a moment.", "Nhanh quá. Hãy chờ một lát."],
  TOO_LONG: ["The name or the house rule is too long.", "Tên hoặc luật riêng quá dài."],
  TOO_MANY_TABS: ["This room is open in too many of your tabs. Close one of them.", "Bạn đang mở phòng này ở quá nhiều thẻ. Hãy đóng bớt."],
};

export const language = (read("caro.language") ?? navigator.language).startsWith("vi") ? "vi" : "en";

export function hasText(/** @type {string} */ key) {
  return Object.hasOwn(TEXTS, key);
}

/**
 * Returns a text in the player's language. The values replace the pairs of braces in order.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function text(key, ...values) {
  return (TEXTS[key]?.[language === "vi" ? 1 : 0] ?? key).replaceAll("{}", () => String(values.shift()));
}

/** @param {string} name the name of a `RuleSet` */
export function rulesText(name) {
  return hasText(`rules.${name}`) ? text(`rules.${name}`) : name;
}

/** @param {string} control the text of a `TimeControl` */
export function clockText(control) {
  const [seconds, increment] = control.split("+").map(parseFloat);
  return control === "none" ? text(control) : control.endsWith("/turn") ? text("perTurn", seconds) : text("minutes", seconds / 60, increment);
}

/** @param {string} rule the name of an `OpeningRule` */
export function openingText(rule) {
  return rule === "NONE" ? text("none") : rule === "RIF" ? rule : rule[0] + rule.slice(1).toLowerCase().replace("_", "-");
}
