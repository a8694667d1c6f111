"""The screens for making books and choosing one."""
