# These need a session with the installed service, so test_session.py runs them.
executable('session-scenarios', 'session-scenarios.c', dependencies: session_dep)
