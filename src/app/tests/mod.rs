mod mangled_urls;
mod puzzle_form;
