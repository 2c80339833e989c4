/** Several students' styles. The arguments are a style and the size. */
public class Queens {
  static int n;
  static int[] queens;

  static boolean isSafe(int level, int choice) {
    for (int earlier = 0; earlier < level; earlier++) {
      int gap = Math.abs(queens[earlier] - choice);
      if (gap == 0 || gap == level - earlier) return false;
    }
    return true;
  }

  static boolean firstByColumn(int col) {
    if (col == n) return true;
    for (int row = 0; row < n; row++) {
      System.out.println("Checking (" + row + ", " + col + "): safe = " + isSafe(col, row));
      if (!isSafe(col, row)) continue;
      queens[col] = row;
      System.out.println("Queen placed at [" + row + "][" + col + "]");
      if (firstByColumn(col + 1)) return true;
      System.out.println("Queen removed from [" + row + "][" + col + "]");
    }
    return false;
  }

  static void fromOneRightToLeft(int row) {
    if (row == n) System.out.println("SOLUTION " + java.util.Arrays.toString(queens));
    for (int col = n - 1; row < n && col >= 0; col--) {
      if (!isSafe(row, col)) continue;
      queens[row] = col;
      System.out.printf("%sChoose row %2d col %2d\r\n", "| ".repeat(row), row + 1, col + 1);
      fromOneRightToLeft(row + 1);
      System.out.printf("%sUnchoose\r\n", "| ".repeat(row));
    }
  }

  static void masks(int row, int cols, int left, int right) {
    for (int free = ~(cols | left | right) & ((1 << n) - 1); free != 0; free &= free - 1) {
      int bit = free & -free;
      int col = Integer.numberOfTrailingZeros(bit);
      System.out.printf("choose %s %s%n", row, col);
      masks(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
      System.out.printf("backtrack %s %s%n", row, col);
    }
  }

  public static void main(String[] args) {
    n = Integer.parseInt(args[1]);
    queens = new int[n];
    switch (args[0]) {
      case "column" -> firstByColumn(0);
      case "one" -> fromOneRightToLeft(0);
      default -> masks(0, 0, 0, 0);
    }
  }
}
