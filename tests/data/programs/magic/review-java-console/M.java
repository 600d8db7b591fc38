class M { public static void main(String[] args) { System.console().readLine(); } }
