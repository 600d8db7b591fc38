class Unused { not Java }
