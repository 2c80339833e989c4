# Gives each person (a row) one job, at the least cost.
def assignment(costs):
    jobs, best = [], float("inf")

    def assign(person, cost):
        nonlocal best
        bound = cost + sum(map(min, costs[person:]))
        if bound >= best:
            return
        if person == len(costs):
            best = cost
            print(jobs, "costs", best)
            return
        for job, price in enumerate(costs[person]):
            if job not in jobs:
                jobs.append(job)  # choose
                assign(person + 1, cost + price)  # explore
                jobs.pop()  # unchoose

    assign(0, 0)
    return best
