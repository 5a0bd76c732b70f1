# These need a session with the installed service, so test_library.py runs them.
executable('library-scenarios', 'library-scenarios.c', dependencies: libparlor_dep)
