// The interface's wording, as [English, Vietnamese].
const WORDS = {
  otherLanguage: ["Tiếng Việt", "English"],
  searchHint: ["Search in Hán-Nôm or Quốc ngữ ( / )", "Tìm bằng Hán-Nôm hoặc Quốc ngữ ( / )"],
  runnersUp: ["runner-up characters too", "cả các chữ gần giống"],
  noHits: ["Not found", "Không tìm thấy"],
  undo: ["Undo", "Hoàn tác"],
  checked: ["Page checked", "Đã soát trang"],
  pagesChecked: ["pages checked", "trang đã soát"],
  keys: ["Keys", "Phím tắt"],
  fit: ["Fit", "Vừa khung"],
  zoom: ["Zoom the scan", "Phóng to, thu nhỏ ảnh"],
  typedHint: ["Type a syllable or paste a character (T)", "Gõ một âm hoặc dán một chữ (T)"],
  readingHint: ["Reading (R)", "Âm đọc (R)"],
  nextDoubtful: ["Next doubtful", "Chữ ngờ kế tiếp"],
  noneDoubtful: ["No doubtful characters are left on this page", "Trang này không còn chữ đáng ngờ"],
  pick: ["Pick a candidate", "Chọn một chữ gợi ý"],
  move: ["Move between characters", "Di chuyển giữa các chữ"],
  turn: ["Previous or next page", "Trang trước, trang sau"],
  similar: ["Similar glyphs", "Các chữ giống"],
  similarIntro: ["Ticked glyphs will become", "Các chữ được chọn sẽ sửa thành"],
  apply: ["Correct together", "Sửa cùng lúc"],
  close: ["Close", "Đóng"],
  addBox: ["Add box", "Thêm ô"],
  drawBox: ["Drag on the scan to draw the box", "Kéo chuột trên ảnh để vẽ ô"],
  resize: ["Resize the box, or drag its corners", "Đổi cỡ ô, hoặc kéo các góc"],
  deleteBox: ["Delete box", "Xoá ô"],
  columnEarlier: ["Column earlier", "Đưa cột lên trước"],
  columnLater: ["Column later", "Đưa cột ra sau"],
  toggleMargin: ["Text ⇄ margin", "Chính văn ⇄ lề"],
  margin: ["margin", "lề"],
  saving: ["Saving…", "Đang lưu…"],
  saved: ["Saved", "Đã lưu"],
  notSaved: ["Not saved:", "Chưa lưu được:"],
  conflict: [
    "This page was changed elsewhere, so your last edit was not saved. It now shows the other changes.",
    "Trang này đã được sửa ở nơi khác nên lần sửa vừa rồi chưa được lưu. Trang đang hiện bản mới nhất.",
  ],
  kept: ["Saved, but not into files edited in another tool:", "Đã lưu, trừ các tệp đã sửa bằng công cụ khác:"],
};

let vietnamese = (localStorage.getItem("language") ?? navigator.language).startsWith("vi");

export const say = (key) => WORDS[key][Number(vietnamese)];

export function translate() {
  document.documentElement.lang = vietnamese ? "vi" : "en";
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = node.ariaLabel = say(node.dataset.hint);
}

export function switchLanguage() {
  vietnamese = !vietnamese;
  localStorage.setItem("language", vietnamese ? "vi" : "en");
  translate();
}
