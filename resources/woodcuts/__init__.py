"""The tool that cuts the card pictures. See docs/woodcuts.md."""
