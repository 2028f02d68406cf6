"""Prints in black, slate and tallow, of solids modelled in the round under real lights."""
