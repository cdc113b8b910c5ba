from daicho.cli import main

main()
