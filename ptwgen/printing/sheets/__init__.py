"""Laying drawings out on paper."""
