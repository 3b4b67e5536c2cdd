#include "solve/job.h"

#include <assert.h>

void *job_begin(sudoku_job *job, task_runner *run, size_t task_bytes) {
  assert(task_bytes <= MAX_TASK_BYTES);
  job->run = run;
  job->search = search_create(job->task + (task_bytes + 15) / 16 * 16);
  return job->task;
}

bool sudoku_run(sudoku_job *job, int32_t budget) {
  if (budget < 1) budget = 1;
  return job->run(job->task, job->search, &budget);
}

size_t sudoku_footprint(const sudoku_job *job) {
  return (size_t)((const char *)job->search - (const char *)job) + search_footprint(job->search);
}

uint64_t sudoku_guesses(const sudoku_job *job) { return search_guesses(job->search); }
