//! Splits a command that is given as one argument.

/// The words of a command, quoted as in a shell. `None` if it is empty or has an open quote.
pub fn split(command: &str) -> Option<Vec<String>> {
    split_for(command, cfg!(windows))
}

/// A backslash in a path stays: on Windows every one, and elsewhere one before a letter or a digit.
fn split_for(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let mut protected = String::new();
    let mut quote = None;
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        protected.push(character);
        match character {
            '\\' if quote == Some('\'') => {}
            '\\' if is_windows || characters.peek().is_some_and(|next| next.is_alphanumeric()) => {
                protected.push('\\');
            }
            '\\' => protected.extend(characters.next()),
            '\'' | '"' if quote.is_none() => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
    }
    shlex::split(&protected).filter(|words| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_keep_their_backslashes() {
        for is_windows in [false, true] {
            let command = r#"C:\bots\x.exe "C:\My bots\w" 'a\b'"#;
            let words = split_for(command, is_windows).unwrap();
            assert_eq!(words, [r"C:\bots\x.exe", r"C:\My bots\w", r"a\b"]);
        }
        let words = split_for(r#"\\host\_x "C:\" .\"#, true).unwrap();
        assert_eq!(words, [r"\\host\_x", r"C:\", r".\"]);
        let words = split_for(r#"my\ bot "a\"b" c\\d"#, false).unwrap();
        assert_eq!(words, ["my bot", "a\"b", r"c\d"]);
        assert_eq!(split("bot 'open"), None);
    }
}
