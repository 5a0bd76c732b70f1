install_man('parlor.1')

install_data('parlor.bash', rename: 'parlor', install_dir: datadir / 'bash-completion/completions')
install_data('parlor.zsh', rename: '_parlor', install_dir: datadir / 'zsh/site-functions')
install_data('parlor.fish', install_dir: datadir / 'fish/vendor_completions.d')
