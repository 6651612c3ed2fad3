import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The twin of mix.py. */
final class Mix {
  private static final double TWO_TO_53 = 9007199254740992.0;

  private static void takeStep(int step, int count, List<Number> drawn) {
    List<Integer> items = new ArrayList<>();
    double[] weights = new double[count];
    for (int i = 0; i < count; i++) {
      items.add(i);
      weights[i] = (i + 1) % 4 * 0.1;
    }
    if (step == 0) drawn.add((long) (CuegradeRandom.random() * TWO_TO_53));
    if (step == 1) drawn.add(CuegradeRandom.getrandbits(count % 63 + 1));
    if (step == 2) {
      drawn.add(CuegradeRandom.randint(Integer.MIN_VALUE, Integer.MAX_VALUE));
      drawn.add(CuegradeRandom.randrange(-5, count));
      drawn.add(CuegradeRandom.randrange(count, -9, -7));
    }
    if (step == 3) drawn.add((long) (CuegradeRandom.uniform(-0.1, count) * TWO_TO_53));
    if (step == 4) drawn.add(CuegradeRandom.choice(items));
    if (step == 5) drawn.addAll(CuegradeRandom.choices(items, 3));
    if (step == 6) drawn.addAll(CuegradeRandom.choices(items, weights, 3));
    if (step == 7) drawn.addAll(CuegradeRandom.sample(items, CuegradeRandom.randint(0, Math.min(count, 25))));
    if (step == 8) {
      CuegradeRandom.shuffle(items);
      drawn.addAll(items);
    }
  }

  public static void main(String[] args) {
    for (Scanner seeds = new Scanner(System.in, "UTF-8"); seeds.hasNextLine(); ) {
      String line = seeds.nextLine();
      if (line.startsWith("s")) CuegradeRandom.seed(line.substring(1));
      else if (line.startsWith("b")) CuegradeRandom.seed(new BigInteger(line.substring(1)));
      else CuegradeRandom.seed(Long.parseLong(line.substring(1)));
      List<Number> drawn = new ArrayList<>();
      for (int i = 0; i < 60; i++) takeStep(CuegradeRandom.randrange(9), CuegradeRandom.randint(1, 120), drawn);
      StringBuilder text = new StringBuilder();
      for (Number value : drawn) text.append(value).append(' ');
      System.out.println(text);
    }
  }
}
