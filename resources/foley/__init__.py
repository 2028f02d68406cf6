"""The tool that synthesises the sounds. See docs/sound.md."""
