mod mangled_urls;
