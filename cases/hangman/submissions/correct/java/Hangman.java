import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Hangman for two players. A made-up example of a correct submission. */
public final class Hangman {
  private static final int MISSES_TO_LOSE = 7;
  private static final int LINES_TO_HIDE_WORD = 30;
  private static final String[] FIGURES = {
    "",
    " |\n",
    " |\n 0\n",
    " |\n 0\n |\n",
    " |\n 0\n/|\n",
    " |\n 0\n/|\\\n",
    " |\n 0\n/|\\\n/\n",
    " |\n 0\n/|\\\n/ \\\n",
  };
  private static final Pattern SPACE = Pattern.compile("[\\p{IsWhite_Space}\\x1c-\\x1f]");
  private static final BufferedReader KEYBOARD = new BufferedReader(new InputStreamReader(System.in));

  private Hangman() {}

  private static String askInLowerCase(String prompt) throws IOException {
    System.out.print(prompt);
    String line = KEYBOARD.readLine();
    if (line == null) {
      System.err.println("The input ended before the game did.");
      System.exit(1);
    }
    return line.toLowerCase(Locale.ROOT);
  }

  private static String askForWord() throws IOException {
    while (true) {
      System.out.println("Please enter a word to be guessed");
      String word = askInLowerCase("that does not contain ? or white space: ");
      if (!word.isEmpty() && !word.contains("?") && !SPACE.matcher(word).find()) return word;
    }
  }

  private static int askForGuess(Set<Integer> guesses) throws IOException {
    while (true) {
      String guess = SPACE.matcher(askInLowerCase("Please enter your next guess: ")).replaceAll("");
      if (guess.isEmpty()) {
        System.out.println("You must enter a guess.");
      } else if (guess.codePointCount(0, guess.length()) > 1) {
        System.out.println("You can only guess a single character.");
      } else if (guesses.contains(guess.codePointAt(0))) {
        System.out.println("You already guessed the character: " + guess);
      } else {
        return guess.codePointAt(0);
      }
    }
  }

  private static String masked(String word, Set<Integer> guesses) {
    StringBuilder shown = new StringBuilder();
    for (int character : word.codePoints().toArray()) {
      shown.appendCodePoint(guesses.contains(character) ? character : '?');
    }
    return shown.toString();
  }

  private static String listed(SortedSet<Integer> guesses) {
    StringJoiner list = new StringJoiner(", ");
    for (int guess : guesses) list.add(new String(Character.toChars(guess)));
    return list.toString();
  }

  public static void main(String[] args) throws IOException {
    String word = askForWord();
    for (int i = 0; i < LINES_TO_HIDE_WORD; i++) System.out.println();

    SortedSet<Integer> guesses = new TreeSet<>();
    int misses = 0;
    while (misses < MISSES_TO_LOSE) {
      System.out.println(masked(word, guesses));
      System.out.println("So far you have guessed: " + listed(guesses));
      int guess = askForGuess(guesses);
      guesses.add(guess);
      if (masked(word, guesses).equals(word)) {
        System.out.println("You correctly guessed the secret word: " + word);
        return;
      }
      if (word.indexOf(guess) < 0) misses++;
      System.out.print(FIGURES[misses]);
    }
    System.out.println("You failed to guess the secret word: " + word);
  }
}
