# These run from the checkout. They are not installed, and so appear in no menu.
