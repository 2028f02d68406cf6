import sys

from woodcuts.command import main

sys.exit(main())
