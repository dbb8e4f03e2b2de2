"""Makes docs/images/kit.png and themes.png from the pages of real kits."""

import math
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter, ImageOps

from ptwgen import catalog, kit
from ptwgen.kit.job import Job
from ptwgen.kit.layout import assemble
from ptwgen.printing.writers.pdf import pdf_bytes

IMAGES = Path(__file__).resolve().parent.parent / "images"
TABLE = "#dcd6c6"


def first_pages(name, theme="color"):
    """The first page of each part of a kit."""
    sections = assemble(Job(catalog.load_map(name), kit.Options(theme=theme))).parts
    return {
        part: pypdfium2.PdfDocument(pdf_bytes(section.pages))[0].render(scale=1.6).to_pil()
        for part, section in sections.items()
    }


def lay(table, page, x, y, turn=0):
    """Put a page on the table, with its centre at (x, y) and a shadow under it."""
    sheet = page.convert("RGBA").rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = x - sheet.width // 2, y - sheet.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(sheet.getchannel("A").point(lambda alpha: alpha // 3), (left, top + 6))
    table.paste("#302a1c", mask=shadow.filter(ImageFilter.GaussianBlur(8)))
    table.paste(sheet, (left, top), sheet)


def save(table, name, width):
    size = width, math.ceil(table.height * width / table.width)
    small = table.resize(size, Image.Resampling.LANCZOS)
    few = small.quantize(160, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(IMAGES / name, optimize=True)


def main():
    pages = first_pages("twin-lakes")
    table = Image.new("RGB", (3700, 1540), TABLE)
    for part, x, turn in (("board", 1400, 1), ("tokens", 2290, -1.5), ("rules", 3150, -4)):
        lay(table, pages[part], x, 770, turn)
    cards = pages["cards"].crop((0, 0, 950, 1200))  # Less the footer.
    lay(table, cards.crop(ImageOps.invert(cards).getbbox()), 2400, 1280, 4)
    lay(table, pages["cover"], 560, 770, 3)
    save(table, "kit.png", 1500)

    color, low_ink = (first_pages("mill-crossing", t)["board"] for t in ("color", "low-ink"))
    table = Image.new("RGB", (3040, 1440), TABLE)
    for number, page in enumerate((color, color.convert("L"), low_ink)):
        lay(table, page, 520 + 1000 * number, 720)
    save(table, "themes.png", 1200)


if __name__ == "__main__":
    main()
