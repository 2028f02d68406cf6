import sys

from foley.command import main

sys.exit(main())
