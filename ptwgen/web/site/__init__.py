"""The referee as a static site, which runs this package in the browser. See docs/site.md."""
