def fits(board, r, c, d):
    in_row = d in board[r]
    in_column = any(row[c] == d for row in board)
    top, left = r // 3 * 3, c // 3 * 3
    in_box = any(d in row[left:left + 3] for row in board[top:top + 3])
    return not (in_row or in_column or in_box)


def empties(board):
    return [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]


def solve(board):
    cells = empties(board)
    if not cells:
        return True
    r, c = cells[0]
    for d in range(1, 10):
        if fits(board, r, c, d):
            board[r][c] = d
            if solve(board):
                return True
            board[r][c] = 0
    return False
