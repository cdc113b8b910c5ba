KINDS = ()
TABLES = ()
