// As it was before C++ had namespaces.
#include <bits/stdc++.h>
using std::cin, std::cout, std::endl, std::setw;
