"""Phones as pencils. Nothing here is imported until they are switched on."""
