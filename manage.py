#!/usr/bin/env python
import sys

from daicho.commands.site import run_django_command

if __name__ == "__main__":
    run_django_command(sys.argv[1:])
