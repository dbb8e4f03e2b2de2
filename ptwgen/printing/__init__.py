"""Shapes in millimetres, laid out on sheets, written as PDF, SVG or PNG."""
