import sys

from misfit.cli import main

sys.exit(main())
