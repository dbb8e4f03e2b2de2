"""Changing what a map file says, while keeping the rest of its text and its comments."""

from ptwgen.designer.map_text.document import moved, with_funds

__all__ = ["moved", "with_funds"]
