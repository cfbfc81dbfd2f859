n=3
source='A'
target='B'
