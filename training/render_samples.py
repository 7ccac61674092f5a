"""Render the synthetic pages in samples/, with their truth: `python -m training.render_samples`."""

import json
from typing import Any

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from training.fonts import font_files
from training.sources import OUTPUT, in_folder
from training.synthetic.ageing import age
from training.synthetic.sheet import Sheet

EM, PITCH, COLUMN, BORDER = 44, 48, 66, 60

# Public-domain texts. A column is a list of runs; a run that is a pair of runs is a double-line note.
KIEU = [
    ("𤾓𢆥𥪝𡎝𠊛些", "trăm năm trong cõi người ta"),
    ("𡦂才𡦂命窖羅恄饒", "chữ tài chữ mệnh khéo là ghét nhau"),
    ("𣦆戈沒局𣷭橷", "trải qua một cuộc bể dâu"),
    ("仍調𥉫𧡊麻𤴬疸𢚸", "những điều trông thấy mà đau đớn lòng"),
    ("邏之彼嗇斯豐", "lạ gì bỉ sắc tư phong"),
    ("𡗶撑涓退𦟐紅打慳", "trời xanh quen thói má hồng đánh ghen"),
    ("稿𦹳吝𢷣𠓀畑", "cảo thơm lần giở trước đèn"),
    ("風情古錄群傳史撑", "phong tình cổ lục còn truyền sử xanh"),
    ("浪𢆥嘉靖朝明", "rằng năm gia tĩnh triều minh"),
    ("𦊚方滂𣼽𠄩京凭鐄", "bốn phương phẳng lặng hai kinh vững vàng"),
]
EDICT: list[list[Any]] = [
    [
        ("徙都詔", "tỉ đô chiếu"),
        (("順天元年", "thuận thiên nguyên niên"), ("秋七月", "thu thất nguyệt")),
        ("李太祖", "lý thái tổ"),
    ],
    [("昔商家至盤庚五遷周室逮成王三", "tích thương gia chí bàn canh ngũ thiên chu thất đãi thành vương tam")],
    [("徙豈三代之數君徇于己私妄自遷", "tỉ khởi tam đại chi sổ quân tuẫn vu kỷ tư vọng tự thiên")],
    [("徙以其圖大宅中爲億萬世子孫之", "tỉ dĩ kỳ đồ đại trạch trung vi ức vạn thế tử tôn chi")],
    [("計上謹天命下因民志苟有便輒改", "kế thượng cẩn thiên mệnh hạ nhân dân chí cẩu hữu tiện triếp cải")],
    [("○故國祚延長風俗富阜", "cố quốc tộ diên trường phong tục phú phụ")],
]
POEMS = [
    ("南國山河南帝居", "nam quốc sơn hà nam đế cư"),
    ("截然定分在天書", "tiệt nhiên định phận tại thiên thư"),
    ("如何逆虜來侵犯", "như hà nghịch lỗ lai xâm phạm"),
    ("汝等行看取敗虛", "nhữ đẳng hành khan thủ bại hư"),
    ("功吒如𡶀泰山", "công cha như núi thái sơn"),
    ("義媄如渃𥪝源沚𠚢", "nghĩa mẹ như nước trong nguồn chảy ra"),
    ("沒𢚸𥚤媄敬吒", "một lòng thờ mẹ kính cha"),
    ("朱𧷺𡦂孝買羅道𡥵", "cho tròn chữ hiếu mới là đạo con"),
]


class Block:
    """A woodblock of `columns` ruled columns, one of which is the fold."""

    def __init__(self, columns: int, rows: float, fold: int, title: str, folio: str, seed: int) -> None:
        self.rng, self.right, bottom = (
            np.random.default_rng(seed),
            BORDER + columns * COLUMN,
            BORDER + rows * PITCH + 16,
        )
        self.sheet = Sheet(
            self.right + BORDER, bottom + BORDER, lambda: (np.zeros((1, 1), np.uint8), np.ones(2)), self.rng
        )
        self.fonts = {
            path: TTFont(path, lazy=True).getBestCmap()
            for path in (*font_files("TW-Kai-*"), *font_files("HanaMin?.ttf"))
        }
        self.truth: list[dict[str, Any]] = []
        for column in range(columns):
            self.sheet.rule(self.axis(column) - COLUMN / 2, BORDER, self.axis(column) + COLUMN / 2, bottom, 2)
        self.sheet.rule(BORDER - 9, BORDER - 9, self.right + 9, bottom + 9, 6)
        self.carve(title, self.axis(fold), 0, 0.85)
        self.sheet.fishtail(
            self.axis(fold) - COLUMN / 2, self.axis(fold) + COLUMN / 2, BORDER + (len(title) + 0.7) * PITCH, EM
        )
        self.carve(folio, self.axis(fold), rows * 0.75, 0.8)

    def axis(self, column: int) -> float:
        return self.right - (column + 0.5) * COLUMN

    def carve(self, text: str, x: float, row: float, width: float = 1.0) -> None:
        for index, character in enumerate(text):
            font = ImageFont.truetype(
                next(path for path, covered in self.fonts.items() if ord(character) in covered), 2 * EM
            )
            image = Image.new("L", (2 * PITCH, 2 * PITCH))
            ImageDraw.Draw(image).text((PITCH, PITCH), character, 255, font, anchor="mm", stroke_width=1)
            image = image.rotate(self.rng.normal(0, 1.5), Image.Resampling.BICUBIC).resize(
                (round(PITCH * width * 1.1), PITCH)
            )
            self.sheet.paste(
                np.array(image), x - image.width / 2 + self.rng.normal(0, 0.7), BORDER + 8 + (row + index) * PITCH
            )

    def write(self, run: tuple[str, str], x: float, row: float, width: float = 1.0) -> None:
        self.carve(run[0], x, row, width)
        left, right, top = (
            round(x - 0.55 * PITCH * width),
            round(x + 0.55 * PITCH * width),
            round(BORDER + 8 + row * PITCH),
        )
        bottom = top + len(run[0]) * PITCH
        self.truth.append(
            {"quad": [[left, top], [right, top], [right, bottom], [left, bottom]], "nom": run[0], "reading": run[1]}
        )

    def save(self, name: str) -> str:
        tinted = age(self.sheet.ink, EM, self.rng, wear=0.45)[..., None] * np.array([0.78, 0.92, 1.0])
        tinted *= 232 / np.median(tinted[..., 2])
        cv2.imwrite(
            str(in_folder(OUTPUT / "samples", name)),
            tinted.clip(0, 255).astype(np.uint8),
            [cv2.IMWRITE_JPEG_QUALITY, 80],
        )
        return json.dumps({"image": name, "columns": self.truth}, ensure_ascii=False) + "\n"


def main() -> None:
    verse = Block(6, 15.4, fold=5, title="金雲翹", folio="一", seed=1)
    for index, run in enumerate(KIEU):
        verse.write(run, verse.axis(index // 2), 7.4 * (index % 2))
    prose = Block(7, 14, fold=6, title="越文選", folio="十二", seed=2)
    for column, runs in enumerate(EDICT):
        row = 0
        for run in runs:
            halves = [(run, 0, 1.0)] if isinstance(run[0], str) else [(run[0], 0.24, 0.56), (run[1], -0.24, 0.56)]
            for half, offset, width in halves:
                prose.write(half, prose.axis(column) + offset * COLUMN, row, width)
            row += len(halves[0][0][0])
    leaf = Block(9, 9, fold=4, title="詩集", folio="三", seed=5)
    for index, run in enumerate(POEMS):
        leaf.write(run, leaf.axis(index + (index > 3)), 0)
    truth = verse.save("synthetic-verse.jpg") + prose.save("synthetic-prose.jpg") + leaf.save("synthetic-leaf.jpg")
    in_folder(OUTPUT / "samples", "truth.jsonl").write_text(truth, encoding="utf-8")


if __name__ == "__main__":
    main()
