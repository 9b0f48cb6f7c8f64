import sys

from stud.cli import main

sys.exit(main())
