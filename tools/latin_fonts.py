"""Cut the Latin letters and common signs out of our two text fonts. It needs fonttools.

Most kits need no more. The cuts load in a tenth of the time, and embed in half the bytes.
"""

from fontTools import subset
from fontTools.ttLib import TTFont

from ptwgen.printing.text.fonts import LATIN

LETTERS = "20-7E,A0-17F,2013-2014,2018-201E,2022,2026,20AC,2190-2193,2212"
# The notice and the licence's address stay. Its full text would be in every PDF, once a font.
NAMES = [0, 1, 2, 4, 6, 14]

for whole, cut in LATIN.items():
    font = TTFont(whole, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=NAMES, notdef_outline=True)
    options.drop_tables += ["FFTM", "MATH"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    # reportlab and browsers tell fonts apart by name.
    for name in font["name"].names:
        if name.nameID in (1, 4, 6):
            name.string = str(name).replace("DejaVu", "DejaVuLatin")
    font.save(cut)
