import sys

from snakes_aloud.cli import main

sys.exit(main())
