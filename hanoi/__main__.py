from hanoi.cli import main

raise SystemExit(main())
