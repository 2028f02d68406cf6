from dreadtable.cli import main

raise SystemExit(main())
