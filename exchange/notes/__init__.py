"""A folder of Markdown notes, brought into a campaign or made from one."""
