"""Drawings as PDF, SVG and PNG files."""
