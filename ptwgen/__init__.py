"""Print, design and referee two small tabletop war games.

The command line, its JSON and the file formats are the public interface. These modules are not.
"""
