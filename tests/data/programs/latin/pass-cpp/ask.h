int ask(int low, int high);
