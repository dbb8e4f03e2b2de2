"""Makes docs/images/hex-kit.png from the pages of a real kit."""

from kit import TABLE, first_pages, lay, save
from PIL import Image


def main():
    pages = first_pages("windy-peaks")
    table = Image.new("RGB", (3700, 1540), TABLE)
    for part, x, turn in (("tiles", 1420, 1), ("rules", 3150, -4), ("cards", 2300, -1.5)):
        lay(table, pages[part], x, 770, turn)
    lay(table, pages["cover"], 560, 770, 3)
    lay(table, pages["tokens"].crop((0, 0, 740, 580)), 1900, 1210, 4)
    save(table, "hex-kit.png", 1300)


if __name__ == "__main__":
    main()
