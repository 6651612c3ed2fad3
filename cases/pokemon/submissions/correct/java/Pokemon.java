import java.math.BigInteger;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A battle between two monsters. A made-up example of a correct submission. */
public final class Pokemon {
  private static final int FULL_HIT_POINTS = 100;
  private static final double CRITICAL_CHANCE = 0.05;
  private static final Pattern INTEGER =
      Pattern.compile("\\s*([+-]?\\d+(?:_\\d+)*)\\s*", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Scanner KEYBOARD = new Scanner(System.in);

  /** As in the sample games, the kick takes its roll and always hits. */
  private enum Move {
    TACKLE("Tackle", 0.90, 10, 20),
    HIGH_JUMP_KICK("High Jump Kick", 1.00, 25, 30),
    DESPERATE_BLOW("Desperate Blow", 0.10, 50, 60),
    SLACK_OFF("Slack Off", 0.95, 15, 20);

    final String title;
    final double accuracy;
    final int weakest;
    final int strongest;

    Move(String title, double accuracy, int weakest, int strongest) {
      this.title = title;
      this.accuracy = accuracy;
      this.weakest = weakest;
      this.strongest = strongest;
    }
  }

  private static final class Monster {
    final String name = ask("Enter the name for your monster: ");
    int hitPoints = FULL_HIT_POINTS;
  }

  private Pokemon() {}

  private static String ask(String prompt) {
    System.out.print(prompt);
    if (!KEYBOARD.hasNextLine()) {
      System.err.println("The input ended before the game did.");
      System.exit(1);
    }
    return KEYBOARD.nextLine();
  }

  /** An integer as Python reads one, or null. */
  private static BigInteger askForInteger(String prompt) {
    Matcher answer = INTEGER.matcher(ask(prompt));
    return answer.matches() ? new BigInteger(answer.group(1).replace("_", "")) : null;
  }

  private static Move askForMove(Monster monster) {
    while (true) {
      System.out.println("Choose a move for " + monster.name + ".");
      for (Move move : Move.values()) System.out.println((move.ordinal() + 1) + ". " + move.title);
      BigInteger number = askForInteger("Enter your move: ");
      for (Move move : Move.values()) {
        if (BigInteger.valueOf(move.ordinal() + 1).equals(number)) return move;
      }
    }
  }

  private static void takeTurn(Monster active, Monster other) {
    Move move = askForMove(active);
    boolean heals = move == Move.SLACK_OFF;
    int strength = 0;
    boolean critical = false;
    if (CuegradeRandom.random() <= move.accuracy) {
      strength = CuegradeRandom.randint(move.weakest, move.strongest);
      critical = CuegradeRandom.random() <= CRITICAL_CHANCE;
    }
    if (critical) strength *= 2;
    strength = Math.min(strength, heals ? FULL_HIT_POINTS - active.hitPoints : other.hitPoints);

    if (strength == 0) {
      System.out.println(heals ? active.name + " failed to heal itself." : other.name + " dodged the attack.");
      return;
    }
    if (heals) {
      active.hitPoints += strength;
      System.out.print(active.name + " Slacked Off, healing ");
    } else {
      other.hitPoints -= strength;
      System.out.print(active.name + " hit " + other.name + " with a " + move.title + " dealing ");
    }
    System.out.println(strength + " points of damage.");
    if (critical) System.out.println("Critical Hit!");
  }

  public static void main(String[] args) {
    Monster[] monsters = {new Monster(), new Monster()};
    BigInteger seed = null;
    while (seed == null) seed = askForInteger("Enter a seed value: ");
    CuegradeRandom.seed(seed);

    int turn = CuegradeRandom.randint(0, 1);
    for (; monsters[turn].hitPoints > 0; turn = 1 - turn) {
      for (Monster monster : monsters) {
        System.out.println(monster.name + " has " + monster.hitPoints + " hit points remaining.");
      }
      takeTurn(monsters[turn], monsters[1 - turn]);
    }
    System.out.println(monsters[1 - turn].name + " won the fight.");
  }
}
