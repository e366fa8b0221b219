amount = { $units } дән
a-move = { $name }
does-extra-move = қазанға түсіп, тағы бір жүріс береді
does-capture = қазанға { $seeds } дән салады
theme-extra-move = Қосымша жүрістер
theme-capture = Ұтып алу
