"""A game's pieces as files for other people: single pictures, a print shop, or a virtual table."""

from ptwgen.kit.exports.writing import export, export_zip

__all__ = ["export", "export_zip"]
