import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Ends with the status that its input names. */
public class Misbehave {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("Mode: ");
    String mode = keyboard.nextLine();
    if (mode.equals("passed") || mode.equals("input-exhausted")) System.out.println("Total: 12");
    if (mode.equals("format")) System.out.println("total:  12");
    if (mode.equals("wrong")) System.out.println("Total: 13");
    if (mode.equals("input-exhausted")) keyboard.nextLine();
    if (mode.equals("crashed")) Integer.parseInt(mode);
    List<byte[]> hoard = new ArrayList<>();
    while (mode.equals("memory-limit")) hoard.add(new byte[100_000]);
    while (mode.equals("output-limit")) System.out.println("Total: 12");
    while (mode.equals("timeout")) continue;
  }
}
