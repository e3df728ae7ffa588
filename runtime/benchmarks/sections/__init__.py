"""The sections of `compare`. Each module has a function print_tables(), which runs in an empty directory."""
